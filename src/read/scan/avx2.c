/* The AVX2 kernel: 64 bytes at a time, then 8 or 16 labels at once.
 *
 * A block begins at the start of an item. Each kind of byte gets a mask, with one bit a byte and the
 * first byte lowest. The masks then say where every item should end:
 *
 *     text         1 7 , n u l l , _ 4 2 5 , 9 ] \n        (_ is a space)
 *     commas       . . 1 . . . . 1 . . . . 1 . . .
 *     digits       1 1 . . . . . . . 1 1 1 . 1 . .
 *     holes        . . . 1 . . . . . . . . . . . .         where the hole's four letters begin
 *     starts       1 . . 1 . . . . . 1 . . . 1 . .         after a comma, and past any blanks
 *     label ends   . . 1 . . . . . . . . . 1 . 1 .         digits + starts: the carry runs past the digits
 *     hole ends    . . . . . . . 1 . . . . . . . .         starts of holes, shifted by four
 *     trouble      . . . . . . . . . . . . . . 1 .         an end and a comma disagree
 *
 * Every item before the first trouble is plain. The next block begins after the last comma, so nothing
 * carries over from block to block.
 *
 * The bytes just before a label's end are its *tail*: two of them for trees of the judge's size, and
 * otherwise eight. Tails are collected first and converted together. A longer label is trouble too.
 */
#include "read/scan/kernel.h"

#if TD_HAS_AVX2_KERNEL

#include <immintrin.h>
#include <string.h>

#define STEP TD_FOR_AVX2 TD_INLINE

enum { SHORT_TAIL = 2, LONG_TAIL = 8 };

/* LZCNT goes unasked: every processor with BMI2 has it. */
bool td_avx2_runs_here(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt");
}

STEP __m256i load(const void *at)
{
    return _mm256_loadu_si256((const __m256i *)at);
}

STEP __m256i equal(const uint8_t *at, char byte)
{
    return _mm256_cmpeq_epi8(load(at), _mm256_set1_epi8(byte));
}

/* Adding moves '0' to the least signed byte, so that one comparison tests both ends of the range. */
STEP __m256i is_digit(__m256i bytes)
{
    return _mm256_cmpgt_epi8(_mm256_set1_epi8(-128 + 10), _mm256_add_epi8(bytes, _mm256_set1_epi8(128 - '0')));
}

STEP __m256i begins_word(const uint8_t *at, const char word[4])
{
    return _mm256_and_si256(_mm256_and_si256(equal(at, word[0]), equal(at + 1, word[1])),
                            _mm256_and_si256(equal(at + 2, word[2]), equal(at + 3, word[3])));
}

STEP uint64_t to_mask(__m256i low, __m256i high)
{
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high) << 32;
}

STEP uint64_t mask_of(const uint8_t *at, char byte)
{
    return to_mask(equal(at, byte), equal(at + 32, byte));
}

typedef struct block {
    uint64_t commas, label_ends, ends, trouble;
} block;

/* Marks the first digit of every run that is longer than a tail. */
STEP uint64_t long_runs(uint64_t digits, int tail)
{
    uint64_t runs = digits;
    for (int length = 1; length < tail; length *= 2)
        runs &= runs >> length;
    return runs & digits >> tail;
}

STEP block classify(const uint8_t *at, td_habits habits, int tail)
{
    uint64_t commas = mask_of(at, ',');
    uint64_t digits = to_mask(is_digit(load(at)), is_digit(load(at + 32)));
    uint64_t starts = commas << 1 | 1;
    if (habits.spaces || habits.loose) {
        uint64_t blanks = mask_of(at, ' ');
        if (habits.loose)
            blanks |= mask_of(at, '\t') | mask_of(at, '\n') | (mask_of(at, '\r') & mask_of(at + 1, '\n'));
        starts = (blanks + starts) & ~blanks;
    }
    uint64_t label_ends = (digits + (starts & digits)) & ~digits, ends = label_ends;
    if (tail == SHORT_TAIL || (starts & ~digits))
        ends |= (starts & to_mask(begins_word(at, habits.hole), begins_word(at + 32, habits.hole))) << 4;
    return (block){commas, label_ends, ends, (ends ^ commas) | long_runs(digits, tail)};
}

/* The ends of the items before the trouble, and of the last item if the trouble is just the closer. */
STEP uint64_t ends_before_trouble(block found, const uint8_t *at, uint8_t closer)
{
    uint64_t first = _blsi_u64(found.trouble);
    return found.ends & (at[_tzcnt_u64(first)] == closer ? first | (first - 1) : first - 1);
}

typedef union tail_buffer {
    uint16_t short_tail[TD_STRETCH_ITEMS];
    uint64_t long_tail[TD_STRETCH_ITEMS];
} tail_buffer;

/* Copies the tails before the next `count` ends. With no end left it copies junk, which is cheaper than
 * a branch that cannot be predicted. Volatile, or GCC gathers the tails into a vector first. */
STEP uint64_t copy_tails(const uint8_t *at, uint64_t ends, void *tails, int count, int tail)
{
#pragma GCC unroll 12
    for (int i = 0; i < count; i++, ends = _blsr_u64(ends)) {
        const uint8_t *end = at + _tzcnt_u64(ends);
        if (tail == SHORT_TAIL)
            ((volatile uint16_t *)tails)[i] = *(const uint16_t *)memcpy(&(uint16_t){0}, end - tail, SHORT_TAIL);
        else
            ((volatile uint64_t *)tails)[i] = *(const uint64_t *)memcpy(&(uint64_t){0}, end - tail, LONG_TAIL);
    }
    return ends;
}

STEP void collect(const uint8_t *at, uint64_t label_ends, char *tails, int tail)
{
    const int usual = tail == SHORT_TAIL ? 12 : 8;
    label_ends = copy_tails(at, label_ends, tails, usual, tail);
    for (ptrdiff_t done = usual; label_ends; done += 4)
        label_ends = copy_tails(at, label_ends, tails + done * tail, 4, tail);
}

/* Sixteen short tails to labels. */
STEP __m256i join_pairs(__m256i tails)
{
    __m256i digits = _mm256_and_si256(is_digit(tails), _mm256_and_si256(tails, _mm256_set1_epi8(0x0F)));
    return _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
}

/* Four long tails, such as "ll,40712", to two numbers of four digits each: 712 and 4. */
STEP __m256i join_fours(__m256i tails)
{
    const __m256i reverse = _mm256_setr_epi64x(0x0001020304050607, 0x08090A0B0C0D0E0F, /* within each half */
                                               0x0001020304050607, 0x08090A0B0C0D0E0F);
    __m256i values = _mm256_sub_epi8(_mm256_shuffle_epi8(tails, reverse), _mm256_set1_epi8('0'));
    __m256i digits = _mm256_cmpeq_epi8(_mm256_min_epu8(values, _mm256_set1_epi8(9)), values);
    /* The label's digits now come first, and a carry clears just those. The rest belongs to earlier items. */
    __m256i earlier = _mm256_add_epi64(digits, _mm256_set1_epi64x(1));
    values = _mm256_andnot_si256(earlier, _mm256_and_si256(values, digits));
    return _mm256_madd_epi16(_mm256_maddubs_epi16(values, _mm256_set1_epi16(10 << 8 | 1)),
                             _mm256_set1_epi32(100 << 16 | 1));
}

/* Turns tails into labels, and returns the largest. */
STEP int32_t convert_long(uint64_t *tails, size_t count, int32_t *labels)
{
    memset(tails + count, 0, 8 * sizeof *tails);
    __m256i largest = _mm256_setzero_si256();
    for (size_t i = 0; i < count; i += 8) {
        __m256i fours = _mm256_packus_epi32(join_fours(load(tails + i)), join_fours(load(tails + i + 4)));
        __m256i values = _mm256_madd_epi16(fours, _mm256_set1_epi32(10000 << 16 | 1));
        values = _mm256_permute4x64_epi64(values, _MM_SHUFFLE(3, 1, 2, 0)); /* packing interleaved them */
        _mm256_storeu_si256((__m256i *)(labels + i), values);
        largest = _mm256_max_epi32(largest, values);
    }
    __m128i half = _mm_max_epi32(_mm256_castsi256_si128(largest), _mm256_extracti128_si256(largest, 1));
    half = _mm_max_epi32(half, _mm_srli_si128(half, 8));
    return _mm_cvtsi128_si32(_mm_max_epi32(half, _mm_srli_si128(half, 4)));
}

STEP int32_t convert_short(uint16_t *tails, size_t count, int32_t *labels)
{
    memset(tails + count, 0, 16 * sizeof *tails);
    __m128i largest = _mm_setzero_si128();
    for (size_t i = 0; i < count; i += 16) {
        __m256i values = join_pairs(load(tails + i));
        __m128i low = _mm256_castsi256_si128(values), high = _mm256_extracti128_si256(values, 1);
        _mm256_storeu_si256((__m256i *)(labels + i), _mm256_cvtepu16_epi32(low));
        _mm256_storeu_si256((__m256i *)(labels + i + 8), _mm256_cvtepu16_epi32(high));
        largest = _mm_max_epu16(largest, _mm_max_epu16(low, high));
    }
    /* The largest has the least complement. */
    return (uint16_t)~_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(largest, _mm_set1_epi8(-1))));
}

STEP size_t scan(td_stretch *stretch, int tail)
{
    tail_buffer tails;
    const td_habits habits = stretch->habits;
    const uint8_t *text = stretch->text, *at = text;
    td_shape shape = *stretch->shape;
    const uint32_t before = shape.nodes;

    for (bool more = true; more && at - text < TD_STRETCH_BYTES;) {
        block found = classify(at, habits, tail);
        uint64_t ends = found.commas;
        if (__builtin_expect(found.trouble || !ends, false)) {
            ends = ends_before_trouble(found, at, stretch->closer);
            if (!ends)
                break;
            found.label_ends &= ends;
            more = false;
        }
        collect(at, found.label_ends, (char *)&tails + (ptrdiff_t)(shape.nodes - before) * tail, tail);
        td_shape_append(&shape, _pext_u64(found.label_ends, ends), td_count_bits(ends),
                        td_count_bits(found.label_ends));
        at += 64 - _lzcnt_u64(ends);
    }
    stretch->shape->slots = shape.slots;
    stretch->shape->nodes = shape.nodes;
    stretch->largest = tail == SHORT_TAIL ? convert_short(tails.short_tail, shape.nodes - before, stretch->labels)
                                          : convert_long(tails.long_tail, shape.nodes - before, stretch->labels);
    return at > text ? (size_t)(at - text) - 1 : 0;
}

TD_FOR_AVX2 size_t td_scan_avx2(td_stretch *stretch)
{
    bool suits = stretch->habits.hole[3] && !(stretch->habits.loose && stretch->one_line);
    size_t bytes = suits && stretch->habits.short_labels ? scan(stretch, SHORT_TAIL) : 0;
    if (suits && !bytes)
        bytes = scan(stretch, LONG_TAIL);
    stretch->one_line |= bytes > 0 && !stretch->habits.loose;
    return bytes ? bytes : td_scan_portable(stretch);
}

#else

bool td_avx2_runs_here(void)
{
    return false;
}

size_t td_scan_avx2(td_stretch *stretch)
{
    return td_scan_portable(stretch);
}

#endif

/* The AVX2 kernel: 64 bytes at a time, then eight labels at once.
 *
 * A block begins at the start of an item. Each kind of byte gets a mask, with one bit a byte and the
 * first byte lowest. The masks then say where every item should end:
 *
 *     text         1 7 , n u l l , _ 4 2 5 , 9 ] \n        (_ is a space)
 *     commas       . . 1 . . . . 1 . . . . 1 . . .
 *     digits       1 1 . . . . . . . 1 1 1 . 1 . .
 *     holes        . . . 1 . . . . . . . . . . . .         where the hole's four letters begin
 *     starts       1 . . 1 . . . . . 1 . . . 1 . .         after a comma, and past one space
 *     label ends   . . 1 . . . . . . . . . 1 . 1 .         digits + starts: the carry runs past the digits
 *     hole ends    . . . . . . . 1 . . . . . . . .         starts of holes, shifted by four
 *     trouble      . . . . . . . . . . . . . . 1 .         an end and a comma disagree
 *
 * Every item before the first trouble is plain. The next block begins after the last comma, so nothing
 * carries over from block to block.
 */
#include "read/kernel.h"

#if TD_HAS_AVX2_KERNEL

#include <immintrin.h>
#include <string.h>

#define STEP TD_FOR_AVX2 TD_INLINE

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

typedef struct block {
    uint64_t commas, label_ends, ends, trouble;
} block;

/* Marks the first digit of every run of nine: too long for `convert`, so left to the portable kernel. */
STEP uint64_t long_runs(uint64_t digits)
{
    uint64_t runs = digits & digits >> 1;
    runs &= runs >> 2;
    runs &= runs >> 4;
    return runs & digits >> 8;
}

STEP block classify(const uint8_t *at, const char hole[4])
{
    uint64_t commas = to_mask(equal(at, ','), equal(at + 32, ','));
    uint64_t spaces = to_mask(equal(at, ' '), equal(at + 32, ' '));
    uint64_t digits = to_mask(is_digit(load(at)), is_digit(load(at + 32)));
    uint64_t holes = to_mask(begins_word(at, hole), begins_word(at + 32, hole));

    uint64_t starts = commas << 1 | 1;
    starts += starts & spaces;
    uint64_t label_ends = (digits + (starts & digits)) & ~digits;
    uint64_t ends = label_ends | (starts & holes) << 4;
    return (block){commas, label_ends, ends, (ends ^ commas) | long_runs(digits)};
}

/* The ends of the items before the trouble, and of the last item if the trouble is just the closer. */
STEP uint64_t ends_before_trouble(block found, const uint8_t *at, uint8_t closer)
{
    uint64_t first = _blsi_u64(found.trouble);
    return found.ends & (at[_tzcnt_u64(first)] == closer ? first | (first - 1) : first - 1);
}

/* Copies the eight bytes before each of the next `count` ends. With no end left, it copies junk: cheaper
 * than a branch that cannot be predicted. */
STEP uint64_t copy_tails(const uint8_t *at, uint64_t ends, uint64_t *tails, int count)
{
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        memcpy(tails + i, at + _tzcnt_u64(ends) - 8, 8);
        ends = _blsr_u64(ends);
    }
    return ends;
}

STEP void collect(const uint8_t *at, uint64_t label_ends, uint64_t *tails)
{
    label_ends = copy_tails(at, label_ends, tails, 8);
    for (tails += 8; label_ends; tails += 4)
        label_ends = copy_tails(at, label_ends, tails, 4);
}

/* Four tails, such as "ll,40712", to pairs of four-digit numbers: 4 and 712. */
STEP __m256i join_digits(__m256i tails)
{
    /* Whatever stands at or before the last byte that is no digit belongs to earlier items. */
    __m256i keep = is_digit(tails), drop = _mm256_cmpeq_epi8(keep, _mm256_setzero_si256());
    drop = _mm256_or_si256(drop, _mm256_srli_epi64(drop, 8));
    drop = _mm256_or_si256(drop, _mm256_srli_epi64(drop, 16));
    drop = _mm256_or_si256(drop, _mm256_srli_epi64(drop, 32));
    __m256i digits = _mm256_andnot_si256(drop, _mm256_and_si256(tails, _mm256_set1_epi8(0x0F)));
    __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
}

/* Turns tails into labels, and returns the largest. */
STEP int32_t convert(uint64_t *tails, uint32_t count, int32_t *labels)
{
    memset(tails + count, 0, 8 * sizeof *tails);
    __m256i largest = _mm256_setzero_si256();
    for (uint32_t i = 0; i < count; i += 8) {
        __m256i fours = _mm256_packus_epi32(join_digits(load(tails + i)), join_digits(load(tails + i + 4)));
        __m256i values = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10000));
        values = _mm256_permute4x64_epi64(values, _MM_SHUFFLE(3, 1, 2, 0)); /* packing interleaved them */
        _mm256_storeu_si256((__m256i *)(labels + i), values);
        largest = _mm256_max_epi32(largest, values);
    }
    __m128i half = _mm_max_epi32(_mm256_castsi256_si128(largest), _mm256_extracti128_si256(largest, 1));
    half = _mm_max_epi32(half, _mm_srli_si128(half, 8));
    return _mm_cvtsi128_si32(_mm_max_epi32(half, _mm_srli_si128(half, 4)));
}

/* Takes the items with those ends, and returns where the last one ends. */
STEP const uint8_t *take(const uint8_t *at, uint64_t ends, uint64_t label_ends, td_shape *shape, uint64_t *tails)
{
    collect(at, label_ends, tails);
    td_shape_append(shape, _pext_u64(label_ends, ends), td_count_bits(ends), td_count_bits(label_ends));
    return at + 63 - __builtin_clzll(ends);
}

TD_FOR_AVX2 size_t td_scan_avx2(td_stretch *stretch)
{
    uint64_t tails[TD_STRETCH_ITEMS];
    const char hole[4] = {stretch->hole[0], stretch->hole[1], stretch->hole[2], stretch->hole[3]};
    const uint8_t *text = stretch->text, *end = text;
    td_shape shape = *stretch->shape;
    const uint32_t before = shape.nodes;

    for (const uint8_t *at = text; at - text < TD_STRETCH_BYTES; at = end + 1) {
        block found = classify(at, hole);
        if (found.trouble || !found.commas) {
            uint64_t ends = ends_before_trouble(found, at, stretch->closer);
            if (ends)
                end = take(at, ends, found.label_ends & ends, &shape, tails + (shape.nodes - before));
            break;
        }
        end = take(at, found.commas, found.label_ends, &shape, tails + (shape.nodes - before));
    }
    *stretch->shape = shape;
    stretch->largest = convert(tails, shape.nodes - before, stretch->labels);
    return (size_t)(end - text);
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

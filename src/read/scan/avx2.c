/* The AVX2 kernel: tails are collected first, and then converted 8 or 16 at once. See block.h. */
#include "read/scan/kernel.h"

#if TD_HAS_AVX2_KERNEL

#include <immintrin.h>
#include <string.h>

#define STEP TD_FOR_AVX2 TD_INLINE
#define KERNEL TD_FOR_AVX2 size_t td_scan_avx2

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

STEP uint64_t digits_at(const uint8_t *at)
{
    return to_mask(is_digit(load(at)), is_digit(load(at + 32)));
}

STEP uint64_t holes_at(const uint8_t *at, const char word[4])
{
    return to_mask(begins_word(at, word), begins_word(at + 32, word));
}

#include "read/scan/block.h"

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

    for (block found = {0}; !found.is_last && at - text < TD_STRETCH_BYTES; at += pass_block(&shape, found)) {
        found = find_items(at, mask_of(at, ','), habits, stretch->closer, tail);
        collect(at, found.label_ends, (char *)&tails + (ptrdiff_t)(shape.nodes - before) * tail, tail);
    }
    stretch->shape->slots = shape.slots;
    stretch->shape->nodes = shape.nodes;
    stretch->largest = tail == SHORT_TAIL ? convert_short(tails.short_tail, shape.nodes - before, stretch->labels)
                                          : convert_long(tails.long_tail, shape.nodes - before, stretch->labels);
    return at > text ? (size_t)(at - text) - 1 : 0;
}

#endif

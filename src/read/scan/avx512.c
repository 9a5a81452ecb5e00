/* The AVX-512 kernel: VBMI2 packs a block's labels together in a register, so no tail is copied. See block.h. */
#include "read/scan/kernel.h"

#if TD_HAS_AVX2_KERNEL

#include <immintrin.h>

#define FOR_AVX512                                                                                                     \
    __attribute__((target("avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,avx2,bmi,bmi2,lzcnt,popcnt")))
#define STEP FOR_AVX512 TD_INLINE
#define KERNEL FOR_AVX512 size_t td_scan_avx512

bool td_avx512_runs_here(void)
{
    return td_avx2_runs_here() && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2");
}

STEP __m512i values_at(const uint8_t *at)
{
    return _mm512_sub_epi8(_mm512_loadu_si512(at), _mm512_set1_epi8('0'));
}

STEP uint64_t mask_of(const uint8_t *at, char byte)
{
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(at), _mm512_set1_epi8(byte));
}

STEP uint64_t digits_at(const uint8_t *at)
{
    return _mm512_cmplt_epu8_mask(values_at(at), _mm512_set1_epi8(10));
}

STEP uint64_t holes_at(const uint8_t *at, const char word[4])
{
    return mask_of(at, word[0]) & mask_of(at, word[1]) >> 1 & mask_of(at, word[2]) >> 2 & mask_of(at, word[3]) >> 3;
}

#include "read/scan/block.h"

/* Each of these stores a block's labels, and returns the larger of them and `largest`, lane by lane. */

STEP __m512i store_short(const uint8_t *at, block found, int32_t *labels, __m512i largest)
{
    const __m512i times_ten =
        _mm512_broadcast_i32x4(_mm_setr_epi8(0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 0, 0, 0, 0, 0, 0));
    __m512i tens = _mm512_maskz_shuffle_epi8(found.digits << 1, times_ten, values_at(at - 1));
    __m512i packed = _mm512_maskz_compress_epi8(found.label_ends >> 1, _mm512_add_epi8(values_at(at), tens));
    __m512i low = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(packed));
    __m512i high = _mm512_cvtepu8_epi32(_mm512_extracti32x4_epi32(packed, 1));
    _mm512_storeu_si512(labels, low);
    _mm512_storeu_si512(labels + 16, high);
    return _mm512_max_epu32(largest, _mm512_max_epu32(low, high));
}

/* Eight labels at a time get a lane of eight bytes each: the tail, with zeros before the label's start. */
STEP __m512i store_long(const uint8_t *at, block found, int32_t *labels, __m512i largest)
{
    const int64_t each = (int64_t)TD_EACH_BYTE(1);
    __m512i lane = _mm512_setr_epi64(0, each, 2 * each, 3 * each, 4 * each, 5 * each, 6 * each, 7 * each);
    const __m512i in_lane = _mm512_set1_epi64(0x0706050403020100), eight = _mm512_set1_epi8(8);
    const __m512i index = _mm512_add_epi8(_mm512_slli_epi64(lane, 3), in_lane);
    __m512i ends = _mm512_maskz_compress_epi8(found.label_ends, index);
    __m512i starts = _mm512_maskz_compress_epi8(found.digits & ~(found.digits << 1), index);
    for (unsigned done = 0; done == 0 || done < td_count_bits(found.label_ends); done += 8) {
        __m512i tails = _mm512_add_epi8(_mm512_permutexvar_epi8(lane, ends), _mm512_sub_epi8(in_lane, eight));
        __mmask64 own = _mm512_cmpge_epi8_mask(tails, _mm512_permutexvar_epi8(lane, starts));
        __m512i digits = _mm512_maskz_permutexvar_epi8(own, tails, values_at(at));
        __m512i fours = _mm512_madd_epi16(_mm512_maddubs_epi16(digits, _mm512_set1_epi16(1 << 8 | 10)),
                                          _mm512_set1_epi32(1 << 16 | 100));
        __m512i values =
            _mm512_add_epi64(_mm512_mul_epu32(fours, _mm512_set1_epi64(10000)), _mm512_srli_epi64(fours, 32));
        _mm256_storeu_si256((__m256i *)(labels + done), _mm512_cvtepi64_epi32(values));
        largest = _mm512_max_epu32(largest, values);
        lane = _mm512_add_epi8(lane, eight);
    }
    return largest;
}

STEP size_t scan(td_stretch *stretch, int tail)
{
    const td_habits habits = stretch->habits;
    const uint8_t *text = stretch->text, *at = text;
    td_shape shape = *stretch->shape;
    int32_t *labels = stretch->labels;
    __m512i largest = _mm512_setzero_si512();
    uint64_t commas = mask_of(at, ',');
    for (block found = {0}; !found.is_last && at - text < TD_STRETCH_BYTES; at += pass_block(&shape, found)) {
        found = find_items(at, commas, habits, stretch->closer, tail);
        /* Where a block starts depends on the commas before it. Finding them a block ahead halves that wait. */
        commas = mask_of(at + 64, ',') << _lzcnt_u64(commas | 1);
        largest = tail == SHORT_TAIL ? store_short(at, found, labels, largest) : store_long(at, found, labels, largest);
        labels += td_count_bits(found.label_ends);
    }
    *stretch->shape = shape;
    stretch->largest = (int32_t)_mm512_reduce_max_epu32(largest);
    return at > text ? (size_t)(at - text) - 1 : 0;
}

#endif

#include "tree/label_set.h"

#if TD_HAS_AVX2_KERNEL

#include <immintrin.h>

TD_FOR_AVX2 static size_t find_avx2(const int32_t *labels, size_t count, int32_t label)
{
    for (size_t at = 0; at < count; at += 8) {
        __m256i equal =
            _mm256_cmpeq_epi32(_mm256_loadu_si256((const __m256i *)(labels + at)), _mm256_set1_epi32(label));
        unsigned found = (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(equal));
        if (found)
            return at + td_lowest_bit(found) < count ? at + td_lowest_bit(found) : count;
    }
    return count;
}

TD_FOR_AVX2 TD_INLINE uint64_t or_of_lanes(__m256i lanes)
{
    __m128i half = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    return (uint64_t)_mm_cvtsi128_si64(_mm_or_si128(half, _mm_srli_si128(half, 8)));
}

/* A vector shift by 64 or more gives zero, so each label sets a bit in just one of the two words. */
TD_FOR_AVX2 static bool mark_small_avx2(const int32_t *labels, size_t count, uint64_t bitmap[2])
{
    __m256i low = _mm256_setzero_si256(), high = low;
    __m256i left = _mm256_sub_epi64(_mm256_set1_epi64x((int64_t)count), _mm256_setr_epi64x(0, 1, 2, 3));
    for (size_t at = 0; at < count; at += 4, left = _mm256_sub_epi64(left, _mm256_set1_epi64x(4))) {
        __m256i four = _mm256_cvtepu32_epi64(_mm_loadu_si128((const __m128i *)(labels + at)));
        __m256i ones = _mm256_srli_epi64(_mm256_cmpgt_epi64(left, _mm256_setzero_si256()), 63); /* 0 past the end */
        low = _mm256_or_si256(low, _mm256_sllv_epi64(ones, four));
        high = _mm256_or_si256(high, _mm256_sllv_epi64(ones, _mm256_sub_epi64(four, _mm256_set1_epi64x(64))));
    }
    uint64_t fresh[2] = {or_of_lanes(low) & ~bitmap[0], or_of_lanes(high) & ~bitmap[1]};
    if (td_count_bits(fresh[0]) + td_count_bits(fresh[1]) != count)
        return false;
    bitmap[0] |= fresh[0];
    bitmap[1] |= fresh[1];
    return true;
}

#endif

size_t td_labels_find(const int32_t *labels, size_t count, int32_t label, bool avx2)
{
#if TD_HAS_AVX2_KERNEL
    if (avx2)
        return find_avx2(labels, count, label);
#endif
    (void)avx2;
    size_t at = 0;
    while (at < count && labels[at] != label)
        at++;
    return at;
}

bool td_labels_mark_small(const int32_t *labels, size_t count, uint64_t bitmap[2], bool avx2)
{
#if TD_HAS_AVX2_KERNEL
    return avx2 && mark_small_avx2(labels, count, bitmap);
#else
    (void)labels, (void)count, (void)bitmap, (void)avx2;
    return false;
#endif
}

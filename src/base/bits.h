/* Bit counting, and the means to compile a function for AVX2 processors alone. */
#ifndef TD_BASE_BITS_H
#define TD_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

/* A hot loop is written once, as TD_INLINE, and called from a TD_FOR_AVX2 wrapper as well as directly.
 * The wrapper's copy counts and shifts bits in one instruction; elsewhere the two copies are the same. */
#if defined(__x86_64__) && defined(__GNUC__)
#define TD_HAS_AVX2_KERNEL 1
/* The tuning drops a workaround for old processors that would cost an instruction for each label. */
#define TD_FOR_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt,tune=znver2")))
#else
#define TD_HAS_AVX2_KERNEL 0
#define TD_FOR_AVX2
#endif

#ifdef __GNUC__
#define TD_INLINE static inline __attribute__((always_inline))
#define td_prefetch(address) __builtin_prefetch(address)
#else
#define TD_INLINE static inline
#define td_prefetch(address) ((void)(address))
#endif

#define TD_MIN(a, b) ((a) < (b) ? (a) : (b))
#define TD_MAX(a, b) ((a) > (b) ? (a) : (b))
#define TD_EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

TD_INLINE unsigned td_count_bits(uint64_t bits)
{
#ifdef __GNUC__
    return (unsigned)__builtin_popcountll(bits);
#else
    unsigned count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
#endif
}

/* The index of the lowest set bit. There must be one. */
TD_INLINE unsigned td_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    return td_count_bits(~bits & (bits - 1));
#endif
}

/* The lowest `count` bits, for a count below 64. */
TD_INLINE uint64_t td_low_bits(uint64_t bits, uint64_t count)
{
    return bits & ((UINT64_C(1) << count) - 1);
}

/* Scrambles a number so that every bit of it affects every bit of the result (SplitMix64's finaliser). */
static inline uint64_t td_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}

#endif

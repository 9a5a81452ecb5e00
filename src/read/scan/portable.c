/* The kernel in plain C: one item at a time, eight digits at once. */
#include "read/scan/kernel.h"

#include <string.h>

/* The first byte is the lowest, on any processor. Compilers make one load of this. */
static uint64_t load_eight(const uint8_t *at)
{
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
}

/* Reads up to ten digits and returns how many. */
static unsigned read_digits(const uint8_t *at, uint64_t *value)
{
    uint64_t digits = load_eight(at) ^ TD_EACH_BYTE('0');
    uint64_t others = ((digits + TD_EACH_BYTE(0x80 - 10)) | digits) & TD_EACH_BYTE(0x80);
    unsigned length = others ? td_lowest_bit(others) / 8 : 8;
    if (length == 0)
        return 0;
    /* Pad with leading zeros, then join neighbours: digits to pairs, to fours, to all eight. */
    digits <<= 64 - 8 * length;
    digits = (10 * digits + (digits >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    digits = (100 * digits + (digits >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    *value = (10000 * digits + (digits >> 32)) & UINT32_MAX;
    for (; !others && length < 10 && at[length] >= '0' && at[length] <= '9'; length++)
        *value = 10 * *value + (unsigned)(at[length] - '0');
    return length;
}

static const uint8_t *skip_blanks(const uint8_t *at, bool one_line)
{
    while (*at == ' ' || *at == '\t' || (!one_line && (*at == '\n' || (*at == '\r' && at[1] == '\n'))))
        at++;
    return at;
}

/* Passes what parts two items. */
static const uint8_t *skip_gap(const uint8_t *at, bool one_line)
{
    if (*at != ',')
        at = skip_blanks(at, one_line);
    return *at == ',' ? skip_blanks(at + 1, one_line) : at;
}

size_t td_scan_portable(td_stretch *stretch)
{
    uint8_t spelling[8] = {0};
    memcpy(spelling, stretch->habits.hole, sizeof stretch->habits.hole);
    const uint64_t hole_bytes = load_eight(spelling), hole_length = strlen((const char *)spelling);
    const uint8_t *at = stretch->text, *end = at, closer = stretch->closer;
    const bool one_line = stretch->one_line;
    td_shape shape = *stretch->shape;
    int32_t *labels = stretch->labels;
    uint64_t largest = 0;
    do {
        uint64_t value = 0;
        bool hole = td_low_bits(load_eight(at), 8 * hole_length) == hole_bytes;
        const uint8_t *after = at + (hole ? hole_length : read_digits(at, &value)), *next = skip_gap(after, one_line);
        if (after == at || value > INT32_MAX || (next == after && *after != closer))
            break;
        if (*at == '#' && *after != ',') /* it may start a comment */
            break;
        *labels = (int32_t)value;
        labels += !hole;
        largest = value > largest ? value : largest;
        td_shape_push(&shape, !hole);
        end = after;
        at = next;
    } while (at - stretch->text < TD_STRETCH_BYTES);
    *stretch->shape = shape;
    stretch->largest = (int32_t)largest;
    return (size_t)(end - stretch->text);
}

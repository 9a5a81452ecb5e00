/* How the vector kernels find the plain items in 64 bytes.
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
 * otherwise eight. A longer label is trouble too.
 *
 * A kernel defines STEP, KERNEL (the head of its entry), mask_of, digits_at and holes_at before it includes this,
 * and `scan` after.
 */
#ifndef TD_READ_SCAN_BLOCK_H
#define TD_READ_SCAN_BLOCK_H

enum { SHORT_TAIL = 2, LONG_TAIL = 8 };

typedef struct block {
    uint64_t digits, label_ends, ends; /* there are no ends if nothing is plain */
    bool is_last;
} block;

/* Marks the first digit of every run that is longer than a tail. */
STEP uint64_t long_runs(uint64_t digits, int tail)
{
    uint64_t runs = digits;
    for (int length = 1; length < tail; length *= 2)
        runs &= runs >> length;
    return runs & digits >> tail;
}

STEP block find_items(const uint8_t *at, uint64_t commas, td_habits habits, uint8_t closer, int tail)
{
    uint64_t digits = digits_at(at), starts = commas << 1 | 1;
    if (habits.spaces || habits.loose) {
        uint64_t blanks = mask_of(at, ' ');
        if (habits.loose)
            blanks |= mask_of(at, '\t') | mask_of(at, '\n') | (mask_of(at, '\r') & mask_of(at + 1, '\n'));
        starts = (blanks + starts) & ~blanks;
    }
    uint64_t label_ends = (digits + (starts & digits)) & ~digits, ends = label_ends;
    if (tail == SHORT_TAIL || (starts & ~digits))
        ends |= (starts & holes_at(at, habits.hole)) << 4;
    uint64_t trouble = (ends ^ commas) | long_runs(digits, tail);
    if (__builtin_expect(!trouble && commas, true))
        return (block){digits, label_ends, commas, false};
    uint64_t first = _blsi_u64(trouble); /* if that is just the closer, the item before it is plain too */
    ends &= at[_tzcnt_u64(first)] == closer ? first | (first - 1) : first - 1;
    return (block){digits, label_ends & ends, ends, true};
}

/* Appends the block's slots, and returns its size. */
STEP size_t pass_block(td_shape *shape, block found)
{
    td_shape_append(shape, _pext_u64(found.label_ends, found.ends), td_count_bits(found.ends),
                    td_count_bits(found.label_ends));
    return 64 - _lzcnt_u64(found.ends);
}

STEP size_t scan(td_stretch *stretch, int tail);

KERNEL(td_stretch *stretch)
{
    bool suits = stretch->habits.hole[3] && !(stretch->habits.loose && stretch->one_line);
    size_t bytes = suits && stretch->habits.short_labels ? scan(stretch, SHORT_TAIL) : 0;
    if (suits && !bytes)
        bytes = scan(stretch, LONG_TAIL);
    stretch->one_line |= bytes > 0 && !stretch->habits.loose;
    return bytes ? bytes : td_scan_portable(stretch);
}

#endif

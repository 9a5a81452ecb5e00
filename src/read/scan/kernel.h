/* Kernels: fast scanners for the plain stretches of a list.
 *
 * A kernel takes as many items as it likes, perhaps none, and leaves everything else to list/syntax.c. It
 * never refuses anything, so it cannot change what is valid. Its items are labels and one spelling of a hole.
 *
 *     kernel     hole              between items
 *     vector     of four letters   a comma, and then any spaces, tabs, LF and CRLF
 *     portable   any               spaces, tabs, LF and CRLF, and at most one comma
 */
#ifndef TD_READ_SCAN_KERNEL_H
#define TD_READ_SCAN_KERNEL_H

#include "base/error.h"
#include "tree/shape.h"

enum {
    TD_STRETCH_BYTES = 4096, /* a kernel stops soon after this many, so that its output stays in cache */
    TD_STRETCH_ITEMS = TD_STRETCH_BYTES / 2 + 64 /* the room it needs for labels and slots */
};

/* How the text has been written so far, and so most likely goes on. */
typedef struct td_habits {
    char hole[4];      /* a shorter one ends in zeros */
    bool spaces;       /* after commas */
    bool loose;        /* items are parted by anything but a comma and perhaps one space */
    bool short_labels; /* of at most two digits */
} td_habits;

typedef struct td_stretch {
    const uint8_t *text; /* the first item: after a byte that is no digit, in a buffer with TD_PADDING */
    td_habits habits;
    uint8_t closer;
    bool one_line;   /* asks the kernel to pass no line end; set by a kernel that passed none */
    td_shape *shape; /* the kernel appends to this, */
    int32_t *labels; /* stores the labels here, */
    int32_t largest; /* and the largest of them here */
} td_stretch;

/* Each returns the offset just past the last item it took, or 0. */
size_t td_scan_portable(td_stretch *stretch);
size_t td_scan_avx2(td_stretch *stretch); /* the rest exist only with TD_HAS_AVX2_KERNEL */
size_t td_scan_avx512(td_stretch *stretch);

bool td_avx2_runs_here(void);
bool td_avx512_runs_here(void);

typedef struct td_scanner {
    td_kernel kernel;
    bool (*runs_here)(void); /* NULL if it runs anywhere */
    size_t (*scan)(td_stretch *stretch);
    bool avx2; /* other loops may use those instructions too */
} td_scanner;

/* Finds a kernel, or the fastest for TD_KERNEL_AUTO. */
td_status td_find_scanner(td_kernel kernel, const td_scanner **scanner, td_error *error);

#endif

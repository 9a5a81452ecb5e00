/* The table of kernels. */
#include "read/scan/kernel.h"

static size_t scan_nothing(td_stretch *stretch)
{
    (void)stretch;
    return 0;
}

/* The fastest comes first. */
static const td_scanner scanners[] = {
#if TD_HAS_AVX2_KERNEL
    {TD_KERNEL_AVX512, td_avx512_runs_here, td_scan_avx512, true},
    {TD_KERNEL_AVX2, td_avx2_runs_here, td_scan_avx2, true},
#endif
    {TD_KERNEL_PORTABLE, NULL, td_scan_portable, false},
    {TD_KERNEL_NONE, NULL, scan_nothing, false},
};

td_status td_find_scanner(td_kernel kernel, const td_scanner **scanner, td_error *error)
{
    for (*scanner = scanners; *scanner < scanners + sizeof scanners / sizeof *scanners; ++*scanner)
        if ((kernel == TD_KERNEL_AUTO || kernel == (*scanner)->kernel) &&
            (!(*scanner)->runs_here || (*scanner)->runs_here()))
            return TD_OK;
    return TD_FAIL(error, TD_ERROR_ARGUMENT, TD_NOWHERE,
                   kernel == TD_KERNEL_AVX2 ? "this processor cannot run the AVX2 kernel"
                                            : "this processor cannot run that kernel");
}

/* Fills the stack that the next call will use, so that a variable that is never set does not hold a harmless value.
 * By x, the junk is a huge number, a hugely negative one or zero: a case gets the same alone as among others. */
__attribute__((no_sanitize("address", "undefined"))) static void treeduel_leave_junk(int x)
{
    static const unsigned char kinds[] = {0, 0x3F, 0xBE};
    unsigned char junk[32 * 1024];
    __builtin_memset(junk, kinds[x % 3], sizeof junk); /* NOLINT: it is the array's own size */
    __asm__ volatile("" : : "r"(junk) : "memory");
}

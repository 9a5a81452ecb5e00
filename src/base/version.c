#include <treeduel/treeduel.h>

const char *td_version(void)
{
    return TD_VERSION;
}

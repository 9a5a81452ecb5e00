/* The limit: reads a file as treeduel does, and does nothing with it. */
#include <fcntl.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    static char buffer[128 * 1024];
    int file = argc == 2 ? open(argv[1], O_RDONLY) : -1;
    ssize_t got = 0;
    while ((got = read(file, buffer, sizeof buffer)) > 0)
        continue;
    return got < 0;
}

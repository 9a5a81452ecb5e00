/* Reads cases from one FILE and writes their verdicts to another, as `treeduel solve --json` does.
 *
 *     cc streams.c $(pkg-config --cflags --libs treeduel) -o streams
 *     echo '[1,2,3] 3 1' | ./streams
 */
#include <inttypes.h>
#include <stdio.h>
#include <treeduel/treeduel.h>

static ptrdiff_t read_stream(void *stream, void *buffer, size_t size)
{
    size_t count = fread(buffer, 1, size, stream);
    return count == 0 && ferror(stream) ? -1 : (ptrdiff_t)count;
}

static bool write_stream(void *stream, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

int main(void)
{
    td_source source = {.read = read_stream, .context = stdin};
    td_sink sink = {.write = write_stream, .context = stdout};
    td_reader *reader = NULL;
    td_verdict verdict;
    td_error error;
    td_status status = td_reader_new(source, NULL, &reader, &error);
    while (status == TD_OK && (status = td_read_verdict(reader, &verdict, &error)) == TD_OK)
        status = td_verdict_write(&verdict, sink, &error);
    td_reader_free(reader);
    if (status != TD_END)
        fprintf(stderr, "%" PRIu64 ":%" PRIu64 ": %s\n", error.line, error.column, error.message);
    if (fflush(stdout) != 0) {
        perror("cannot write");
        return 1;
    }
    return status != TD_END;
}

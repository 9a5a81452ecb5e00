// Exits with 42 if standard input is exactly one case as the statement describes it, and otherwise with 43.
// An argument max_n=N, from a test group's input_validator_flags, sets that group's limit on n.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

static int line = 1;

static void require(bool holds, const char *what)
{
    if (!holds) {
        std::fprintf(stderr, "line %d: expected %s\n", line, what);
        std::exit(43);
    }
}

static int peek()
{
    return std::ungetc(std::getchar(), stdin);
}

static void read_text(const char *text, const char *what)
{
    for (; *text; text++) {
        require(std::getchar() == *text, what);
        line += *text == '\n';
    }
}

static int read_number(long long most, const char *what)
{
    require(peek() >= '1' && peek() <= '9', what);
    long long number = 0;
    while (peek() >= '0' && peek() <= '9') {
        number = 10 * number + (std::getchar() - '0');
        require(number <= most, what);
    }
    return static_cast<int>(number);
}

static std::vector<int> read_labels(int max_n)
{
    read_text("[", "[");
    std::vector<int> labels = {read_number(max_n, "the root's label, from 1 to the limit on n")};
    for (size_t children = 0; peek() != ']'; children++) {
        read_text(",", "a comma or ]");
        require(children < 2 * labels.size(), "no more items, since no node is left to be their parent");
        if (peek() == 'n') {
            read_text("null", "null");
            require(peek() != ']', "no null at the end of the list");
        } else {
            labels.push_back(read_number(max_n, "null, or a label from 1 to the limit on n"));
        }
    }
    std::sort(labels.begin(), labels.end());
    for (size_t i = 0; i < labels.size(); i++)
        require(static_cast<size_t>(labels[i]) == i + 1, "each label from 1 to the number of nodes once");
    read_text("]\n", "a newline");
    return labels;
}

int main(int argc, char **argv)
{
    int max_n = PACKAGE_MAX_N;
    const std::string flag = "max_n=";
    for (int i = 1; i < argc; i++) {
        if (std::string(argv[i]).rfind(flag, 0) != 0)
            continue;
        char *end = nullptr;
        long long limit = std::strtoll(argv[i] + flag.size(), &end, 10);
        require(!*end && limit >= 1 && limit <= 1000000000, "a whole number after max_n= in the flags");
        max_n = static_cast<int>(limit);
    }

    size_t nodes = read_labels(max_n).size();
    int n = read_number(max_n, "n, from 1 to its limit");
    require(static_cast<size_t>(n) == nodes, "n to be the number of nodes");
    require(n % 2 == 1, "n to be odd");
    read_text("\n", "a newline");
    read_number(n, "x, from 1 to n");
    read_text("\n", "a newline");
    require(peek() == EOF, "the end of the input");
    return 42;
}

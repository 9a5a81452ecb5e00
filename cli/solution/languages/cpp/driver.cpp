// Feeds cases to a C++ solution. The compiler is given prelude.hpp and the solution ahead of this file.
// Nodes are never freed, since a solution may free or relink them.
#undef main
#undef int

// A namespace comes first, since nothing in it can be taken for the rest of a class that lacks its semicolon.
namespace treeduel_driver
{
#include "junk.h"

// A solution's own TreeNode may have any of the usual constructors, or none.
template <typename Node> Node *make_node(int label)
{
    Node *node = nullptr;
    if constexpr (std::is_constructible_v<Node, int>)
        node = new Node(label);
    else if constexpr (std::is_constructible_v<Node, int, Node *, Node *>)
        node = new Node(label, nullptr, nullptr);
    else
        node = new Node();
    node->val = label;
    node->left = node->right = nullptr;
    return node;
}

// Reads a number or a hole, and the mark after it. Returns that mark.
__attribute__((no_sanitize("address", "undefined"))) int read_item(std::FILE *cases, int &value)
{
    int byte = getc_unlocked(cases);
    for (value = 0; (byte >= '0' && byte <= '9') || byte >= 'a'; byte = getc_unlocked(cases))
        value = byte <= '9' ? 10 * value + (byte - '0') : -1;
    return byte;
}

// Reads the list after its opening bracket.
template <typename Node> Node *read_tree(std::FILE *cases)
{
    Node **nodes = nullptr;
    std::size_t count = 0;
    for (std::size_t slot = 0, more = 1; more; slot++) {
        int label = 0;
        more = read_item(cases, label) == ',';
        if (label < 0)
            continue;
        if ((count & (count - 1)) == 0)
            nodes = static_cast<Node **>(std::realloc(nodes, (2 * count + 1) * sizeof(void *)));
        if (!nodes)
            std::abort();
        nodes[count++] = make_node<Node>(label);
        if (std::size_t parent = (slot - 1) / 2; parent < count) // the root has none
            (slot % 2 ? nodes[parent]->left : nodes[parent]->right) = nodes[count - 1];
    }
    std::getc(cases);
    Node *root = count ? nodes[0] : nullptr;
    std::free(nodes);
    return root;
}

// The solution's object for one case.
template <typename Holder> struct fresh {
    Holder *made = new Holder();
    ~fresh()
    {
        delete made;
    }
    Holder *operator->() const
    {
        return made;
    }
};

} // namespace treeduel_driver

int main()
{
    std::FILE *cases = fdopen(3, "r"), *answers = fdopen(4, "w");
    if (!cases || !answers)
        return 0;
    std::signal(SIGTERM, [](int) {
        std::fputs("It was stopped here:\n", stderr);
        std::abort(); // the sanitizer answers with the stack
    });
    std::setvbuf(answers, nullptr, _IONBF, 0);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    std::cout << std::unitbuf; // it has a buffer of its own after sync_with_stdio(false)
    bool timed = std::getenv("TREEDUEL_TIMED");
    std::putc('R', answers);
    for (int n = 0, x = 0; std::getc(cases) == '[';) {
        auto *root = treeduel_driver::read_tree<TREEDUEL_NODE>(cases);
        treeduel_driver::read_item(cases, n);
        treeduel_driver::read_item(cases, x);
        std::clock_t began = timed ? std::clock() : 0;
        // The junk comes after the object is made, which uses the stack too.
        bool answer = TREEDUEL_RECEIVER TREEDUEL_ENTRY(root, n, (treeduel_driver::treeduel_leave_junk(x), x));
        if (timed)
            std::fprintf(answers, "%ld", static_cast<long>(std::clock() - began)); // POSIX counts microseconds
        std::fflush(stdout);
        std::putc(answer ? 't' : 'f', answers);
    }
    return 0;
}

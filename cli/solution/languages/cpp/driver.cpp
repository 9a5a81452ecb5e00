// What a C++ solution needs besides the C driver. The compiler is given prelude.hpp and the solution ahead of this
// file.
#undef int

// A namespace comes first, since nothing in it can be taken for the rest of a class that lacks its semicolon.
namespace treeduel_driver
{
// A solution's own TreeNode may have any of the usual constructors, or none.
template <typename Node> Node *make_node(int label)
{
    if constexpr (std::is_constructible_v<Node, int>)
        return new Node(label);
    else if constexpr (std::is_constructible_v<Node, int, Node *, Node *>)
        return new Node(label, nullptr, nullptr);
    else
        return new Node();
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

#define bsd_signal std::signal
#define TREEDUEL_NEW_NODE(label) treeduel_driver::make_node<TREEDUEL_NODE>(label)
#include "driver.c"

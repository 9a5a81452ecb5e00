// Feeds cases to a C++ solution. The compiler is given prelude.hpp and the solution ahead of this file.
// The protocol is in ../subject.h. Nodes are never freed, since a solution may free or relink them.
#undef main

namespace treeduel_driver
{

// A solution's own TreeNode may have any of the usual constructors, or none.
template <typename Node> Node *make_node(int label)
{
    Node *node = nullptr;
    if constexpr (std::is_constructible_v<Node, int>)
        node = new Node(label);
    else
        node = new Node();
    node->val = label;
    node->left = node->right = nullptr;
    return node;
}

// Reads the list after its opening bracket.
TreeNode *read_tree(std::FILE *cases)
{
    std::vector<TreeNode *> nodes;
    char item[16], mark = ',';
    for (std::size_t slot = 0; mark == ',' && std::fscanf(cases, "%15[0-9nul]%c", item, &mark) == 2; slot++) {
        if (item[0] == 'n')
            continue;
        nodes.push_back(make_node<TreeNode>(std::stoi(item)));
        if (slot > 0)
            (slot % 2 ? nodes[slot / 2]->left : nodes[slot / 2 - 1]->right) = nodes.back();
    }
    return nodes.at(0);
}

} // namespace treeduel_driver

int main()
{
    std::FILE *cases = fdopen(3, "r"), *answers = fdopen(4, "w");
    std::setvbuf(answers, nullptr, _IONBF, 0);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    std::putc('R', answers);
    for (char n[16], x[16]; std::getc(cases) == '[';) {
        TreeNode *root = treeduel_driver::read_tree(cases);
        if (std::fscanf(cases, "%15s%15s%*c", n, x) != 2)
            return 1;
        bool answer = std::make_unique<Solution>()->btreeGameWinningMove(root, std::stoi(n), std::stoi(x));
        std::cout.flush();
        std::fflush(stdout);
        std::putc(answer ? 't' : 'f', answers);
    }
    return 0;
}

/** The judge's node. The compiler uses this file only for a solution that has no TreeNode of its own. */
public class TreeNode
{
    int val;
    TreeNode left;
    TreeNode right;

    TreeNode()
    {
    }

    TreeNode(int val)
    {
        this.val = val;
    }

    TreeNode(int val, TreeNode left, TreeNode right)
    {
        this.val = val;
        this.left = left;
        this.right = right;
    }

    @Override public String toString()
    {
        java.util.List<TreeNode> slots = new java.util.ArrayList<>(java.util.Arrays.asList(this));
        StringBuilder list = new StringBuilder();
        for (int i = 0; i < slots.size() && i < 1000; i++) {
            TreeNode node = slots.get(i);
            list.append(i == 0 ? "[" : ",").append(node == null ? "null" : node.val);
            if (node != null)
                slots.addAll(java.util.Arrays.asList(node.left, node.right));
        }
        return list.toString().replaceAll("(,null)+$", "") + "]";
    }
}

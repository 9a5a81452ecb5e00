class Solution {
    private $sides = [];

    private function measure($node, $x) {
        if (!$node) return 0;
        $both = [$this->measure($node->left, $x), $this->measure($node->right, $x)];
        if ($node->val == $x) array_push($this->sides, ...$both);
        return array_sum($both) + 1;
    }

    function btreeGameWinningMove($root, $n, $x) {
        $this->measure($root, $x);
        // HERE
        return max(max($this->sides), $n - array_sum($this->sides) - 1) > $n / 2;
    }
}

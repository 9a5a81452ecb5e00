<?php

/** The judge's node, for a solution that has none of its own. */
#[AllowDynamicProperties]
class TreeNode
{
    public $val;
    public $left;
    public $right;

    public function __construct($val = 0, $left = null, $right = null)
    {
        $this->val = $val;
        $this->left = $left;
        $this->right = $right;
    }
}

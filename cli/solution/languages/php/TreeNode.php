<?php

/** The judge's node, for a solution that has none of its own. */
#[AllowDynamicProperties]
class TreeNode
{
    public function __construct(public $val = 0, public $left = null, public $right = null)
    {
    }
}

# frozen_string_literal: true

# The judge's node, for a solution that has none of its own.
class TreeNode
  attr_accessor :val, :left, :right

  def initialize(val = 0, left = nil, right = nil)
    @val = val
    @left = left
    @right = right
  end

  def inspect
    slots = [self]
    slots.each { |node| slots.push(node.left, node.right) if node && slots.size < 1000 }
    "[#{slots.map { |node| node ? node.val : 'null' }.join(',').sub(/(,null)+\z/, '')}]"
  end
  alias to_s inspect
end

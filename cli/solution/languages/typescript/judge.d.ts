// What the judge gives a TypeScript solution unasked. The libraries are loaded, or missed, when the code runs.
declare class TreeNode {
    val: number;
    left: TreeNode | null;
    right: TreeNode | null;
    constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
}

declare class Queue<T = any> {
    constructor(...settings: any[]);
    static fromArray(...items: any[]): any;
    [member: string]: any;
}
declare class Deque<T = any> extends Queue<T> {}
declare class Stack<T = any> extends Queue<T> {}
declare class Heap<T = any> extends Queue<T> {}
declare class MinHeap<T = any> extends Queue<T> {}
declare class MaxHeap<T = any> extends Queue<T> {}
declare class PriorityQueue<T = any> extends Queue<T> {}
declare class MinPriorityQueue<T = any> extends Queue<T> {}
declare class MaxPriorityQueue<T = any> extends Queue<T> {}

declare const _: any, console: any, process: any, require: any, module: any, structuredClone: any, performance: any;
declare module "lodash";

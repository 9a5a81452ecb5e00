// Feeds cases to a Go solution. They share a package, so every name here is one that no solution has.
package main

import (
	treeduelBufio "bufio"
	treeduelFmt "fmt"
	treeduelOS "os"
	treeduelSignal "os/signal"
	treeduelRuntime "runtime"
	treeduelDebug "runtime/debug"
	treeduelStrconv "strconv"
	treeduelStrings "strings"
	treeduelSyscall "syscall"
)

func treeduelBuild(list string) *TreeNode {
	var nodes []*TreeNode
	for slot, item := range treeduelStrings.Split(treeduelStrings.Trim(list, "[]\n"), ",") {
		label, hole := treeduelStrconv.Atoi(item)
		if hole != nil {
			continue
		}
		node := &TreeNode{Val: label}
		nodes = append(nodes, node)
		if slot%2 == 1 {
			nodes[slot/2].Left = node
		} else if slot > 0 {
			nodes[slot/2-1].Right = node
		}
	}
	return nodes[0]
}

// treeduelStop prints the solution's own frames, and exits.
func treeduelStop() {
	stack := make([]byte, 1<<16)
	shown := 0
	for _, line := range treeduelStrings.Split(string(stack[:treeduelRuntime.Stack(stack, true)]), "\n") {
		if treeduelStrings.Contains(line, "submitted.go:") && shown < 8 {
			treeduelOS.Stderr.WriteString("    at " + treeduelStrings.Split(line[1:], " +0x")[0] + "\n")
			shown++
		}
	}
	treeduelOS.Exit(1)
}

func treeduelMicroseconds() int64 {
	var used treeduelSyscall.Rusage
	treeduelSyscall.Getrusage(treeduelSyscall.RUSAGE_SELF, &used)
	return (used.Utime.Nano() + used.Stime.Nano()) / 1000
}

func main() {
	treeduelDebug.SetMemoryLimit(1792 << 20) // garbage must not count against the solution
	asked := make(chan treeduelOS.Signal, 1)
	treeduelSignal.Notify(asked, treeduelSyscall.SIGTERM)
	go func() {
		<-asked
		treeduelOS.Stderr.WriteString("It was here:\n")
		treeduelStop()
	}()
	defer func() {
		treeduelFmt.Fprintln(treeduelOS.Stderr, "panic:", recover())
		treeduelStop()
	}()

	cases, answers := treeduelBufio.NewReader(treeduelOS.NewFile(3, "cases")), treeduelOS.NewFile(4, "answers")
	number := func() int {
		line, _ := cases.ReadString('\n')
		value, _ := treeduelStrconv.Atoi(treeduelStrings.TrimSpace(line))
		return value
	}
	timed := treeduelOS.Getenv("TREEDUEL_TIMED") != ""
	if timed {
		treeduelDebug.SetGCPercent(-1) // a collection shrinks the stack, and growing it again would be timed
	}
	answers.WriteString("R")
	for list, end := cases.ReadString('\n'); end == nil; list, end = cases.ReadString('\n') {
		root, n, x, began := treeduelBuild(list), number(), number(), int64(0)
		treeduelDebug.SetMaxStack(8<<20 + n<<11) // on a small tree, endless recursion then ends at once
		if timed {
			began = treeduelMicroseconds()
		}
		wins := btreeGameWinningMove(root, n, x)
		if timed {
			treeduelFmt.Fprint(answers, treeduelMicroseconds()-began)
		}
		answers.WriteString(treeduelStrconv.FormatBool(wins)[:1])
	}
}

<?php

/** Feeds cases to a PHP solution. */

namespace TreeduelDriver;

/** @param list<?int> $items */
function build(array $items, string $type): object
{
    $nodes = [];
    foreach ($items as $slot => $label) {
        if ($label === null) {
            continue;
        }
        $nodes[] = $node = new $type($label, null, null);
        if ($node->val !== $label) {
            $node->val = $label;
        }
        if ($slot > 0) {
            $nodes[($slot - 1) >> 1]->{$slot % 2 ? 'left' : 'right'} = $node;
        }
    }
    return $nodes[0];
}

/** The entry point, on a fresh object if it is a method. */
function entry(): callable
{
    [$holder, $name] = [strtr(getenv('TREEDUEL_HOLDER'), '.', '\\'), getenv('TREEDUEL_ENTRY')];
    return getenv('TREEDUEL_IN_CLASS') ? [new $holder(), $name] : "$holder\\$name";
}

function microseconds(): int
{
    $used = getrusage();
    return ($used['ru_utime.tv_sec'] + $used['ru_stime.tv_sec']) * 1000000
        + $used['ru_utime.tv_usec'] + $used['ru_stime.tv_usec'];
}

function mark(mixed $answer): string
{
    if (in_array($answer, [true, false, 0, 1], true)) {
        return $answer ? 't' : 'f';
    }
    fwrite(STDERR, getenv('TREEDUEL_ENTRY') . ' returned ' . var_export($answer, true) . "\n");
    return '?';
}

function serve(): void
{
    $asked = (new \ReflectionFunction(\Closure::fromCallable(entry())))->getParameters()[0]->getType();
    $type = preg_match('/[\w\\\\]*TreeNode/', (string) $asked, $named) ? $named[0] : getenv('TREEDUEL_NODE');
    $type = strtr($type ?: 'TreeNode', '.', '\\');
    [$cases, $answers] = [fopen('php://fd/3', 'r'), fopen('php://fd/4', 'w')];
    build([1, 2, 3], $type);
    $timed = getenv('TREEDUEL_TIMED');
    $case = [];
    $answerAll = function () use ($cases, $answers, $type, $timed, &$case): void {
        for (; ($case = $case ?: [fgets($cases), (int) fgets($cases), (int) fgets($cases)])[0]; $case = []) {
            [$list, $n, $x] = $case;
            if ($n >= 1000) {
                ini_set('memory_limit', '2G');
            }
            $root = build(json_decode($list), $type);
            $began = $timed ? microseconds() : 0;
            $answer = entry()($root, $n, $x);
            fwrite($answers, ($timed ? microseconds() - $began : '') . mark($answer));
        }
    };
    // Only the limit on memory ends endless recursion, so it starts low. A case that runs out for anything but a page
    // of the stack is run again, with all that a solution may use.
    register_shutdown_function(function () use ($answerAll): void {
        if (preg_match('/size of 268435456 bytes exhausted(?!.* 262144 )/', error_get_last()['message'] ?? '')) {
            ini_set('memory_limit', '2G');
            $answerAll();
        }
    });
    fwrite($answers, 'R');
    $answerAll();
}

set_exception_handler(function (\Throwable $error): void {
    $frames = [['file' => $error->getFile(), 'line' => $error->getLine()], ...$error->getTrace()];
    $own = array_filter($frames, fn (array $frame): bool => basename($frame['file'] ?? '') === 'submitted.php');
    fwrite(STDERR, get_class($error) . ": {$error->getMessage()}\n");
    foreach (array_slice($own, 0, 8) as $frame) {
        fwrite(STDERR, "    at {$frame['file']}:{$frame['line']}\n");
    }
    exit(1);
});
// The judge's TreeNode stands in for one of any namespace.
spl_autoload_register(function (string $class): void {
    if ($class === 'TreeNode') {
        require __DIR__ . '/TreeNode.php';
    } elseif (str_ends_with($class, '\\TreeNode')) {
        class_alias('TreeNode', $class);
    }
});
set_include_path(dirname(getenv('TREEDUEL_FILE')));
require __DIR__ . '/submitted.php';
serve();

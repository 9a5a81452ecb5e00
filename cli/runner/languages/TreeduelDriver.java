import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Feeds cases to a Java solution. The protocol is in ../subject.h. It works by reflection, since a
 * solution's own TreeNode may be nested or private.
 */
public final class TreeduelDriver
{
    private static final String METHOD = "btreeGameWinningMove";
    private static final long STACK_BYTES = 16L << 20;

    private final Constructor<?> newSolution;
    private final Constructor<?> newNode;
    private final Method solve;
    private final Field val;
    private final Field[] children;

    private TreeduelDriver() throws ReflectiveOperationException
    {
        Class<?> solution = Class.forName("Solution");
        solve = Arrays.stream(solution.getDeclaredMethods())
                    .filter(method -> method.getName().equals(METHOD) && method.getParameterCount() == 3)
                    .findFirst()
                    .orElseThrow(() -> new NoSuchMethodException("Solution." + METHOD));
        Class<?> node = solve.getParameterTypes()[0];
        newSolution = solution.getDeclaredConstructor();
        newNode = Arrays.stream(node.getDeclaredConstructors())
                      .min((a, b) -> a.getParameterCount() - b.getParameterCount())
                      .orElseThrow(() -> new NoSuchMethodException("TreeNode()"));
        val = node.getDeclaredField("val");
        children = new Field[] {node.getDeclaredField("right"), node.getDeclaredField("left")};
        Field.setAccessible(new java.lang.reflect.AccessibleObject[] {solve, newSolution, newNode, val}, true);
        Field.setAccessible(children, true);
    }

    private Object makeNode(int label, Object solution) throws ReflectiveOperationException
    {
        Object[] arguments = Arrays.stream(newNode.getParameterTypes())
                                 .map(type
                                      -> type == int.class           ? (Object)label
                                         : type.isInstance(solution) ? solution
                                                                     : null)
                                 .toArray();
        Object node = newNode.newInstance(arguments);
        val.set(node, label);
        return node;
    }

    private Object build(String list, Object solution) throws ReflectiveOperationException
    {
        String[] items = list.substring(1, list.length() - 1).split(",");
        List<Object> nodes = new ArrayList<>();
        for (int slot = 0; slot < items.length; slot++) {
            if (items[slot].equals("null"))
                continue;
            Object node = makeNode(Integer.parseInt(items[slot]), solution);
            nodes.add(node);
            if (slot > 0)
                children[slot % 2].set(nodes.get((slot - 1) / 2), node);
        }
        return nodes.get(0);
    }

    private void serve() throws IOException, ReflectiveOperationException
    {
        try (BufferedReader cases = new BufferedReader(new FileReader("/dev/fd/3"));
             OutputStream answers = new FileOutputStream("/dev/fd/4")) {
            answers.write('R');
            for (String list = cases.readLine(); list != null; list = cases.readLine()) {
                Object solution = newSolution.newInstance();
                Object answer = solve.invoke(solution, build(list, solution), Integer.parseInt(cases.readLine()),
                                             Integer.parseInt(cases.readLine()));
                System.out.flush();
                answers.write(Boolean.TRUE.equals(answer) ? 't' : Boolean.FALSE.equals(answer) ? 'f' : '?');
            }
        }
    }

    /** Prints an exception with the solution's own frames, and exits. */
    private static void fail(Throwable thrown)
    {
        boolean wrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        Throwable cause = wrapped ? thrown.getCause() : thrown;
        System.err.println(cause);
        Arrays.stream(cause.getStackTrace())
            .filter(frame -> "Solution.java".equals(frame.getFileName()))
            .limit(8)
            .forEach(frame -> System.err.println("    at " + frame));
        Runtime.getRuntime().halt(1);
    }

    public static void main(String[] arguments)
    {
        Runnable task = () ->
        {
            try {
                new TreeduelDriver().serve();
            } catch (Throwable thrown) {
                fail(thrown);
            }
        };
        new Thread(null, task, "solution", STACK_BYTES).start();
    }
}

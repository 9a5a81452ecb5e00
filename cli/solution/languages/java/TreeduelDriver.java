import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Feeds cases to a Java or Kotlin solution. It works by reflection, since the solution's class and its own TreeNode
 * may be nested or private.
 */
public final class TreeduelDriver
{
    private static final String ENTRY = System.getenv("TREEDUEL_ENTRY");
    private static final String HOLDER = System.getenv("TREEDUEL_HOLDER");
    private static final long STACK_BYTES = 64L << 20, MOST_STEPS = 30000;
    private static final boolean TIMED = System.getenv("TREEDUEL_TIMED") != null;

    private static long steps;

    private final Method solve;
    private final Constructor<?> newSolution; // null for a static method
    private final Constructor<?> newNode;
    private final Field val;
    private final Field[] children;

    private TreeduelDriver(String holderName) throws ReflectiveOperationException
    {
        Class<?> named = Class.forName(holderName.replace('.', '$').replace('/', '.'));
        // Kotlin has a class for what a companion object holds.
        Class<?> holder = Arrays.stream(named.getDeclaredClasses())
                              .filter(inner -> inner.getSimpleName().equals("Companion") && !entries(inner).isEmpty())
                              .findAny()
                              .orElse(named);
        solve = entries(holder)
                    .stream()
                    .max(Comparator.comparing(method -> Modifier.isPublic(method.getModifiers())))
                    .orElseThrow(() -> new NoSuchMethodException(ENTRY + "(root, n, x)"));
        Class<?> node = solve.getParameterTypes()[0];
        newSolution = Modifier.isStatic(solve.getModifiers()) ? null : plainest(holder);
        newNode = plainest(node);
        val = node.getDeclaredField("val");
        children = new Field[] {node.getDeclaredField("right"), node.getDeclaredField("left")};
        Field.setAccessible(new java.lang.reflect.AccessibleObject[] {solve, val, children[0], children[1]}, true);
    }

    private static List<Method> entries(Class<?> type)
    {
        List<Method> methods = new ArrayList<>(Arrays.asList(type.getDeclaredMethods()));
        methods.removeIf(method -> !method.getName().equals(ENTRY) || method.getParameterCount() != 3);
        return methods.isEmpty() && type.getSuperclass() != null ? entries(type.getSuperclass()) : methods;
    }

    private static Constructor<?> plainest(Class<?> type) throws NoSuchMethodException
    {
        Constructor<?> found = Arrays.stream(type.getDeclaredConstructors())
                                   .min(Comparator.comparing(Constructor::getParameterCount))
                                   .orElseThrow(() -> new NoSuchMethodException(type.getName() + "()"));
        found.setAccessible(true);
        return found;
    }

    /** Gives the label for a number, a new outer object to an inner class, and null for anything else. */
    private static Object make(Constructor<?> constructor, int label) throws ReflectiveOperationException
    {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            if (types[i] == int.class || types[i] == Integer.class)
                arguments[i] = label;
            else if (types[i] == constructor.getDeclaringClass().getEnclosingClass())
                arguments[i] = make(plainest(types[i]), 0);
        }
        return constructor.newInstance(arguments);
    }

    private Object build(String list) throws ReflectiveOperationException
    {
        String[] items = list.substring(1, list.length() - 1).split(",");
        List<Object> nodes = new ArrayList<>();
        for (int slot = 0; slot < items.length; slot++) {
            if (items[slot].equals("null"))
                continue;
            int label = Integer.parseInt(items[slot]);
            Object node = make(newNode, label);
            val.set(node, label);
            nodes.add(node);
            if (slot > 0)
                children[slot % 2].set(nodes.get((slot - 1) / 2), node);
        }
        return nodes.get(0);
    }

    private Object call(Object root, int n, int x) throws ReflectiveOperationException
    {
        return solve.invoke(newSolution == null ? null : make(newSolution, 0), root, n, x);
    }

    static boolean step()
    {
        if (steps-- < 0)
            throw new IllegalStateException();
        return false;
    }

    /** For TreeduelCopies. */
    public static boolean passes(String holderName, List<String> cases, String expected)
    {
        try {
            steps = MOST_STEPS;
            TreeduelDriver driver = new TreeduelDriver(holderName);
            for (int i = 0; i < expected.length(); i++) {
                int n = Integer.parseInt(cases.get(3 * i + 1)), x = Integer.parseInt(cases.get(3 * i + 2));
                steps = MOST_STEPS + 5L * n * n * n;
                if (!driver.call(driver.build(cases.get(3 * i)), n, x).equals(expected.charAt(i) == 't'))
                    return false;
            }
            return true;
        } catch (Throwable thrown) {
            return false;
        }
    }

    private static long microseconds()
    {
        return TIMED ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1000 : 0;
    }

    private static void serve()
    {
        try (BufferedReader cases = new BufferedReader(new FileReader("/dev/fd/3"));
             OutputStream answers = new FileOutputStream("/dev/fd/4")) {
            TreeduelDriver driver = new TreeduelDriver(HOLDER);
            // What the driver cannot make shows now. Only a plain constructor's failure is taken for a crash.
            driver.build("[1,2,3]");
            Constructor<?> maker = driver.newSolution;
            if (maker != null &&
                (maker.getParameterCount() > 0 || Modifier.isAbstract(maker.getDeclaringClass().getModifiers())))
                make(maker, 0);
            if (!Arrays.stream(driver.solve.getParameterTypes())
                     .skip(1)
                     .allMatch(type -> type.isPrimitive() || type == Integer.class))
                throw new NoSuchMethodException(ENTRY + "(root, n, x)");
            answers.write('R');
            for (String list = cases.readLine(); list != null; list = cases.readLine()) {
                Object root = driver.build(list);
                int n = Integer.parseInt(cases.readLine()), x = Integer.parseInt(cases.readLine());
                long began = microseconds();
                Object answer = driver.call(root, n, x);
                if (TIMED)
                    answers.write(Long.toString(microseconds() - began).getBytes());
                System.out.flush();
                answers.write(Boolean.TRUE.equals(answer) ? 't' : Boolean.FALSE.equals(answer) ? 'f' : '?');
            }
        } catch (Throwable thrown) {
            Throwable cause = thrown;
            while (cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
                cause = cause.getCause();
            printFrames(cause.toString(), cause.getStackTrace());
            Runtime.getRuntime().halt(1);
        }
    }

    private static void printFrames(String heading, StackTraceElement[] frames)
    {
        System.err.println(heading);
        Arrays.stream(frames)
            .filter(frame -> String.valueOf(frame.getFileName()).startsWith("submitted."))
            .limit(8)
            .forEach(frame -> System.err.println("    at " + frame));
    }

    public static void main(String[] arguments)
    {
        Thread worker = new Thread(null, TreeduelDriver::serve, "solution", STACK_BYTES);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> printFrames("It was here:", worker.getStackTrace())));
        worker.start();
    }
}

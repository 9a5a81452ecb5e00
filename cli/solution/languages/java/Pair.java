/** The judge offers JavaFX's Pair unasked. The compiler uses this file only for a solution that needs it. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V>
{
    private static final long serialVersionUID = 1;

    public Pair(K key, V value)
    {
        super(key, value);
    }
}

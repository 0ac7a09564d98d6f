package org.pauselens.diagnoses;

/** The names under which JVMs log one kind of work. Most other names are told from these by their length alone. */
final class PhaseNames {
    private final String[] names;
    private final int[] hashes;

    /** A bit for each length, modulo 64. */
    private long lengths;

    private PhaseNames(String[] names) {
        this.names = names;
        hashes = new int[names.length];
        for (int i = 0; i < names.length; i++) {
            hashes[i] = names[i].hashCode();
            lengths |= 1L << names[i].length();
        }
    }

    static PhaseNames of(String... names) {
        return new PhaseNames(names);
    }

    boolean contains(String name) {
        return (lengths >>> name.length() & 1) != 0 && search(name);
    }

    private boolean search(String name) {
        int hash = name.hashCode();
        for (int i = 0; i < hashes.length; i++) {
            if (hashes[i] == hash && names[i].equals(name)) {
                return true;
            }
        }
        return false;
    }
}

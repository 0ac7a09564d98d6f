package org.pauselens.diagnoses;

import java.util.Set;

/** The names under which JVMs log one kind of work. */
record PhaseNames(Set<String> names) {
    static PhaseNames of(String... names) {
        return new PhaseNames(Set.of(names));
    }

    boolean contains(String name) {
        return names.contains(name);
    }
}

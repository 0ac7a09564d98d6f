package org.pauselens.serializers;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks the names of types and fields. The JDK's readers refuse a whole file for one that Java could not spell. */
final class Identifiers {
    private static final String RESERVED = " _ abstract assert boolean break byte case catch char class const continue"
            + " default do double else enum extends false final finally float for goto if implements import instanceof"
            + " int interface long native new null package private protected public return short static strictfp super"
            + " switch synchronized this throw throws transient true try void volatile while ";

    private Identifiers() {}

    static String typeName(String name) {
        for (String part : name.split("\\.", -1)) {
            if (!isIdentifier(part)) {
                throw new IllegalArgumentException("'" + name + "' cannot name a JFR type; use a Java class name");
            }
        }
        if (name.equals(MetadataRecord.STRING) || name.startsWith(MetadataRecord.ANNOTATIONS)) {
            throw new IllegalArgumentException("'" + name + "' is one of JFR's own types; use another name");
        }
        return name;
    }

    static List<FieldDeclaration> distinct(String type, List<FieldDeclaration> fields) {
        Set<String> names = new HashSet<>();
        for (FieldDeclaration field : fields) {
            if (!isIdentifier(field.name()) || !names.add(field.name())) {
                throw new IllegalArgumentException(
                        type + " cannot have the field '" + field.name() + "'; use distinct Java identifiers");
            }
        }
        return List.copyOf(fields);
    }

    private static boolean isIdentifier(String word) {
        for (int at = 0; at < word.length(); at++) {
            if (!Character.isJavaIdentifierPart(word.charAt(at))) {
                return false;
            }
        }
        return !word.isEmpty()
                && Character.isJavaIdentifierStart(word.charAt(0))
                && !RESERVED.contains(" " + word + " ");
    }
}

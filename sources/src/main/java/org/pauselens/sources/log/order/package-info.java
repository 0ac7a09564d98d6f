/**
 * The fourth step: from an input's lines to parts, each of one JVM and oldest line first. {@code OrderCheck} finds that
 * most inputs are one such part as they stand. {@code Untangler} rearranges the others in scratch space.
 */
package org.pauselens.sources.log.order;

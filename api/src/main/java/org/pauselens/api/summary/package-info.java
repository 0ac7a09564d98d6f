/**
 * What is left of a run once its events have passed: bounded figures, attributions and findings.
 *
 * <p>The host implements the interfaces here and later releases add methods to them, so read them and do not implement
 * them. Every value is an immutable snapshot. Names and messages may hold any text from the input: escape them.
 */
package org.pauselens.api.summary;

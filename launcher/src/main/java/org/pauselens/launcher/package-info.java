/**
 * The programmatic API. Start at {@link org.pauselens.launcher.PauseLens}. Nothing here prints, exits or keeps static
 * state.
 */
package org.pauselens.launcher;

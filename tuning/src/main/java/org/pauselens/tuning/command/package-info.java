/** The command {@code tune}: its options, the trials that it runs for a search, and its result. */
package org.pauselens.tuning.command;

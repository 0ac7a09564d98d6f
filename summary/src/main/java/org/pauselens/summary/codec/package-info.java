/** How numbers, text, runs and pauses are written as bytes in a saved summary. */
package org.pauselens.summary.codec;

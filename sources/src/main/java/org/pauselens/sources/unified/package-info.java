/** The reader of logs written with {@code -Xlog}, by JDK 9 and later. Not exported. */
package org.pauselens.sources.unified;

/** The file of a saved summary, in every format that was released. */
package org.pauselens.summary.saved;

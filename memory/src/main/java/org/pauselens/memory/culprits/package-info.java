/** Finds the code behind the findings of other modules' rules. */
package org.pauselens.memory.culprits;

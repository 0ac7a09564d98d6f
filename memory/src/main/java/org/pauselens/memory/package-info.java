/** The section that shows who allocates, and names that code in the findings. */
package org.pauselens.memory;

/** The rules that judge the heap by its live set. */
package org.pauselens.tuning.rules;

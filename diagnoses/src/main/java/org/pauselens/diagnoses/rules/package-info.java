/** What every built-in rule extends. The rules are in the packages below this one, by theme. */
package org.pauselens.diagnoses.rules;

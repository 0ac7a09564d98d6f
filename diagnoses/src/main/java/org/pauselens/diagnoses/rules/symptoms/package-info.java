/** Rules that say that pauses are too long or too many. Other rules name the cause. */
package org.pauselens.diagnoses.rules.symptoms;

/** Rules about when survivors are promoted. */
package org.pauselens.diagnoses.rules.tenuring;

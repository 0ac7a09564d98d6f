/** Building a finding: its evidence, its cost, its wording and the symptoms that it explains. */
package org.pauselens.diagnoses.finding;

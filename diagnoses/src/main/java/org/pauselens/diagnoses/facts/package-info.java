/** Questions that rules ask of a run, its pauses and their phases. */
package org.pauselens.diagnoses.facts;

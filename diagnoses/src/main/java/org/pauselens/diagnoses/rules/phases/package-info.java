/** Rules about one slow part of a pause, or one slow kind of pause. */
package org.pauselens.diagnoses.rules.phases;

/** Rules about collections that something other than a full heap sets off or holds up. */
package org.pauselens.diagnoses.rules.causes;

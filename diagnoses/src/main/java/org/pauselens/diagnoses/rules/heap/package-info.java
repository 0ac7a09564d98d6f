/** Rules about a heap that is too small, too full or leaking. */
package org.pauselens.diagnoses.rules.heap;

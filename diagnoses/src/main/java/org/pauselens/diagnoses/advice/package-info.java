/** Advice that several rules give. */
package org.pauselens.diagnoses.advice;

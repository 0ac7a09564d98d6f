/** Which JVM flags each JDK and collector has. */
package org.pauselens.diagnoses.flags;

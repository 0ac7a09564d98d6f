/** The built-in type serializers. */
package org.pauselens.serializers.types;

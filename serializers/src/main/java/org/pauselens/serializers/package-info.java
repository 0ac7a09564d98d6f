/**
 * Writes flight recordings. Describe events with {@link org.pauselens.serializers.JfrEventType}, give their constant
 * pools to a {@link org.pauselens.serializers.JfrTypeManager}, and write them with a {@link
 * org.pauselens.serializers.JfrWriter}.
 */
package org.pauselens.serializers;

/** A JFR type of its own, and an event that refers to it. */
module com.example.grades {
    requires org.pauselens.serializers;

    provides org.pauselens.api.spi.PhaseTimeSink with
            com.example.grades.GradeSink;
    provides org.pauselens.api.spi.TypeSerializer with
            com.example.grades.GradeSerializer;
}
